use crate::protocol::Refusal;
use tokio::sync::{mpsc, oneshot};

const LARGEST_BATCH: usize = 1000;

type Job<Request, Reply> = (Request, oneshot::Sender<Reply>);

/// Gathers the requests that arrive while one batch is at the database, and sends them as the next.
/// So an idle server adds no delay, and a busy one pays for one commit in place of hundreds.
pub struct Batcher<Request, Reply>(mpsc::UnboundedSender<Job<Request, Reply>>);

impl<Request: Send + 'static, Reply: Send + 'static> Batcher<Request, Reply> {
    /// `work` gives one reply for each request, or `None` if it fails.
    pub fn spawn<Work>(work: impl Fn(Vec<Request>) -> Work + Send + 'static) -> Self
    where
        Work: Future<Output = Option<Vec<Reply>>> + Send,
    {
        let (sender, mut receiver) = mpsc::unbounded_channel::<Job<Request, Reply>>();
        tokio::spawn(async move {
            let mut jobs = Vec::new();
            while receiver.recv_many(&mut jobs, LARGEST_BATCH).await > 0 {
                let (requests, callers): (Vec<_>, Vec<_>) = jobs.drain(..).unzip();
                let replies = work(requests).await.unwrap_or_default();
                for (caller, reply) in callers.into_iter().zip(replies) {
                    let _ = caller.send(reply);
                }
            }
        });
        Self(sender)
    }

    pub async fn call(&self, request: Request) -> Result<Reply, Refusal> {
        let (caller, reply) = oneshot::channel();
        let _ = self.0.send((request, caller));
        reply.await.map_err(|_| Refusal::Unavailable)
    }
}
