import { catalogue } from "../i18n/index.ts";
import type { LessonId, LessonText } from "./lessons.ts";
import { sharedLessons } from "./shared.text.ts";

export const turkishLessons = catalogue<Record<LessonId, LessonText>>({
  en: {
    setup: {
      title: "Setting up",
      body: "The board is plain and all 64 squares are used; they are named a1 to h8, as in chess. Each player fills their second and third rows with 16 pieces, called men, and leaves the nearest row empty. Players take turns, and nobody may pass.",
      task: "You have White, at the bottom. Press a man with a ring around it, then a marked square. Dragging works too.",
      moral: "The game has begun, and it is Black’s turn.",
    },
    move: {
      title: "How a man moves",
      body: "A man steps one square forward, left or right, if that square is empty. It never goes back, and nothing in this game moves diagonally.",
      task: "Move your man sideways.",
      moral: "A step forward is for good, but a step sideways can be taken back.",
    },
    capture: {
      title: "Capturing is compulsory",
      body: "When an enemy piece stands in front of your man or beside it, and the square just beyond is empty, jump over it and take it off the board. If you can capture, you must. A man can take a king, but it cannot capture backwards.",
      task: "Try to move the man on h2 first. Then make the capture.",
      moral: "While a capture is on the board, no other kind of move is allowed.",
    },
    chain: {
      title: "Several jumps in one move",
      body: "If your piece can jump again from where it lands, it must go on, turning a corner if need be. The whole chain is one move.",
      task: "Take three men. Press each landing square, or just the last.",
      moral: "Forward, sideways and forward again, all in one move.",
    },
    choice: {
      title: "You must take the most",
      body: "When there is more than one way to capture, you must choose one that takes the most pieces. Men and kings count alike. Between equal captures the choice is yours.",
      task: "Try the man on b3 first. Then find the bigger capture.",
      moral: "Three is more than one, so that was your only legal move.",
    },
    crown: {
      title: "Making a king",
      body: "A man that ends its move on the far row becomes a king, or dama, which gives the game its Turkish name. Here it wears a gold crown.",
      task: "Move your man to the far row.",
      moral: "You have a king, and it is worth several men.",
    },
    farRow: {
      title: "Reaching the far row in a chain",
      body: "A man that jumps onto the far row goes on capturing sideways if it can, still as a man. It is crowned only when the move is over.",
      task: "Take two men.",
      moral: "The man on d5 is spared: your piece had no king’s powers until it stopped.",
    },
    kingMove: {
      title: "How a king moves",
      body: "A king flies any number of empty squares along a row or a column, forwards or backwards, like a rook in chess.",
      task: "Send your king all the way to d8.",
      moral: "Six squares in one move.",
    },
    kingCapture: {
      title: "How a king captures",
      body: "A king takes a lone piece at any distance along its row or column, and lands on any free square behind it. It must choose a landing square that lets it take the most. It cannot jump two pieces that stand together.",
      task: "Take two men with your king.",
      moral: "You had to land on b7 to reach the second man. After that, any free square would do.",
    },
    turning: {
      title: "No turning back",
      body: "Between jumps a king may carry straight on or turn a corner, but it may not go back the way it came.",
      task: "Your king stands between b4 and f4, yet cannot take both. Find the capture of two.",
      moral: "Taking b4 as well would have meant turning right round.",
    },
    lifting: {
      title: "Captured pieces leave at once",
      body: "Each piece comes off the board as soon as it is jumped. Later in the same move a king may cross that square, or land on it.",
      task: "Take four men, starting with the one on c4.",
      moral: "The last jump passed over c4, which the first had cleared.",
    },
    win: sharedLessons.en.win,
    loneKings: {
      title: "A draw: king against king",
      body: "When each side has one king and nothing else, the game is drawn, unless the player to move can capture at once. The Turkish federation draws any one piece against one; here a king against a man plays on. Players can also agree to a draw at any time.",
      task: "Take Black’s last man.",
      moral: "One king each: the game is drawn.",
    },
    repetition: {
      ...sharedLessons.en.repetition,
      task: "The kings have been going to and fro. Return yours to a1.",
    },
    moveLimit: {
      title: "A draw after 40 moves",
      body: "If each side makes 40 moves in which nothing is captured, the game is drawn. This is our own rule; the federation sets no limit. During a game a counter shows how near it is.",
      task: "Nothing has been taken for 39 moves each. Move your king to f4.",
      moral: "Forty moves each with no capture: the game is drawn.",
    },
    centre: {
      title: "The centre",
      body: "A man in the centre can go three ways and join a fight on either wing, but it can be attacked from the front and from both sides. At the edge it is safer and does less. Enter the centre when other men can follow.",
      task: "Open by putting a man on one of the central squares, d4 or e4.",
      moral: "It can now go to either wing, and the man on the second row is ready to follow.",
    },
    backRow: {
      title: "Keep guards on your back row",
      body: "One enemy king can undo a whole game, so keep some men on the second row. A guard that stands on the same column as a runner, one square apart, stops it: the runner cannot step forward without being taken, and the guard follows it sideways.",
      task: "Black’s man on d4 is running for a crown. Stand in its way, without leaving the second row.",
      moral: "If it steps to d3 you take it. If it steps aside, so do you.",
    },
    pairs: {
      title: "Move in pairs",
      body: "A jump needs an empty square to land on. A man with a friend right behind it cannot be taken from the front, even by a king. Men with a one-square gap between them fall together.",
      task: "Black threatens to take d4 and d2 in one move. Close the gap.",
      moral: "The landing square is filled, and the threat is gone.",
    },
    shot: {
      title: "The shot: give one, take two",
      body: "Because capturing is compulsory, offering a man lets you choose your opponent’s move. Look for a gift that drags an enemy piece to where you can jump it and another. Good players give up half their men this way to take the rest.",
      task: "Give up one man and take two.",
      moral: "Black had no choice. Before every move, look for a shot for each side.",
    },
    trade: {
      title: "Trade when you are ahead",
      body: "One extra man counts for little at sixteen against fifteen. With few men left, it is the one that nobody can stop from crowning. When you are ahead, exchange one for one, but not down to your very last pieces.",
      task: "You are a man up. Force an exchange.",
      moral: "You are still a man up, and Black has fewer guards.",
    },
    behind: {
      title: "Attack from behind with a king",
      body: "Men cannot capture backwards, so a king behind them is in no danger. Look for a square from which it attacks two men that cannot both be saved.",
      task: "Put your king right behind the man on e4, where it attacks both men. Then take one.",
      moral: "Black could not save them both.",
    },
    block: {
      title: "Win by blocking",
      body: "A player who has no legal move loses. Since men also move sideways this is rare, but a man at the edge has only two ways to go, and both can be shut.",
      task: "Leave Black without a move.",
      moral: "Black can neither step nor jump. You win.",
    },
  },
  tr: {
    setup: {
      title: "Taşların dizilişi",
      body: "Tahta tek renktir ve 64 karenin hepsi kullanılır; kareler satrançtaki gibi a1’den h8’e kadar adlandırılır. Her oyuncu 16 taşını ikinci ve üçüncü sırasına dizer, ilk sıra boş kalır. Sırayla oynanır, pas geçilmez.",
      task: "Alttaki beyaz taşlar sizin. Önce halkalı bir taşa, sonra işaretli bir kareye basın. Taşı sürükleyebilirsiniz de.",
      moral: "Oyun başladı; sıra siyahta.",
    },
    move: {
      title: "Taş nasıl yürür",
      body: "Taş önündeki, sağındaki ya da solundaki boş kareye bir adım gider. Geri gidemez; bu oyunda çapraz hamle de yoktur.",
      task: "Taşınızı yana oynayın.",
      moral: "İleri sürülen taş geri gelmez ama yana giden taş yerine dönebilir.",
    },
    capture: {
      title: "Taş almak zorunludur",
      body: "Önünüzde ya da yanınızda rakip taş varsa ve hemen arkası boşsa üzerinden atlar, o taşı alırsınız; buna taş yemek de denir. Alabiliyorsanız almak zorundasınız. Taş damayı da alır ama geriye doğru alamaz.",
      task: "Önce h2’deki taşı oynamayı deneyin. Sonra rakip taşı alın.",
      moral: "Alınacak taş varken başka hamle yapılamaz.",
    },
    chain: {
      title: "Bir hamlede birkaç taş",
      body: "Taşınız konduğu kareden yeniden alabiliyorsa, gerekirse yön değiştirerek almayı sürdürür. Bunların hepsi tek hamledir.",
      task: "Üç taş alın. Konacağınız karelere sırayla ya da yalnızca sonuncusuna basın.",
      moral: "İleri, yana, yine ileri: hepsi tek hamle.",
    },
    choice: {
      title: "Çok olan alınır",
      body: "Birden çok yoldan taş alabiliyorsanız en çok taş aldıran yolu seçmek zorundasınız. Sayarken dama da bir taş sayılır. Sayılar eşitse seçim sizindir.",
      task: "Önce b3’teki taşı deneyin. Sonra daha çok taş aldıran yolu bulun.",
      moral: "Bir yanda bir, öbür yanda üç taş vardı; başka hamleniz yoktu.",
    },
    crown: {
      title: "Damaya çıkmak",
      body: "Hamlesini son sırada bitiren taş dama olur. Oyun da adını buradan alır. Bizim tahtamızda dama altın bir taç takar.",
      task: "Taşınızı damaya çıkarın.",
      moral: "Artık bir damanız var; bir dama birkaç taşa bedeldir.",
    },
    farRow: {
      title: "Taş alarak son sıraya varmak",
      body: "Taş alarak son sıraya varan taş, yanında alabileceği taş varsa düz taş gibi almayı sürdürür. Ancak hamle bitince dama olur.",
      task: "İki taş alın.",
      moral: "d5’teki taş yerinde kaldı; çünkü taşınız durana kadar dama değildi.",
    },
    kingMove: {
      title: "Dama nasıl yürür",
      body: "Dama, satrançtaki kale gibi, yolu açık oldukça ileri, geri, sağa ve sola dilediği kadar gider.",
      task: "Damanızı d8’e kadar götürün.",
      moral: "Tek hamlede altı kare.",
    },
    kingCapture: {
      title: "Dama nasıl alır",
      body: "Dama, hizasındaki tek taşı ne kadar uzakta olursa olsun alır ve arkasındaki boş karelerden birine konar. En çok taşı aldıracak kareyi seçmek zorundadır. Bitişik duran iki taşın üzerinden atlayamaz.",
      task: "Damanızla iki taş alın.",
      moral:
        "İkinci taş için b7’ye konmanız gerekiyordu. Sonrasında dilediğiniz boş karede durabilirdiniz.",
    },
    turning: {
      title: "Geri dönüş yok",
      body: "Dama taş alırken düz devam edebilir, sağa ya da sola dönebilir; ama geldiği yöne geri dönemez.",
      task: "Damanız b4 ile f4’ün arasında ama ikisini birden alamaz. İki taş aldıran yolu bulun.",
      moral: "b4’ü de almak için geldiğiniz yöne dönmeniz gerekirdi.",
    },
    lifting: {
      title: "Alınan taş hemen kalkar",
      body: "Üzerinden atlanan taş o anda tahtadan kaldırılır. Dama aynı hamlenin devamında boşalan kareden geçebilir, oraya konabilir de.",
      task: "c4’teki taştan başlayarak dört taş alın.",
      moral: "Son atlayışta, ilk atlayışın boşalttığı c4’ten geçtiniz.",
    },
    win: sharedLessons.tr.win,
    loneKings: {
      title: "Beraberlik: damaya karşı dama",
      body: "İki tarafta da yalnızca birer dama kalırsa ve sırası gelen hemen alamıyorsa oyun berabere biter. Federasyon kurallarında birer taş kalması her durumda beraberliktir (gayyım); burada damaya karşı tek taş kalınca oyun sürer. Oyuncular diledikleri an beraberlikte de anlaşabilir.",
      task: "Siyahın b5’teki taşını alın.",
      moral: "Birer dama kaldı: oyun berabere.",
    },
    repetition: {
      ...sharedLessons.tr.repetition,
      task: "Damalar gidip geliyor. Damanızı yeniden a1’e oynayın.",
    },
    moveLimit: {
      title: "40 hamlede beraberlik",
      body: "İki taraf da taş almadan 40’ar hamle yaparsa oyun berabere biter. Bu kural bize özgüdür; federasyon kurallarında hamle sınırı yoktur. Oyun sırasında bir sayaç ne kadar kaldığını gösterir.",
      task: "39 hamledir taş alınmadı. Damanızı f4 karesine oynayın.",
      moral: "Kırkar hamlede hiç taş alınmadı: oyun berabere.",
    },
    centre: {
      title: "Merkez",
      body: "Merkezdeki taşın üç yolu vardır, iki kanada da yetişir; ama hem önden hem iki yandan istenebilir. Kenardaki taş daha güvendedir, buna karşılık daha az iş görür. Merkeze, arkasından taş getirebilecekseniz girin.",
      task: "Oyunu, merkezdeki d4 ya da e4 karesine taş sürerek açın.",
      moral:
        "Taşınız artık iki kanada da gidebilir; ikinci sıradaki taş da arkasından gelmeye hazır.",
    },
    backRow: {
      title: "Arka sırada bekçi bırakın",
      body: "Rakibin tek bir daması bütün oyunu çevirebilir; ikinci sırada taş bırakın. Damaya giden taşın karşısında bir kare arayla duran bekçi onu durdurur: taş ilerlerse alınır, yana kaçarsa bekçi de yana kayar.",
      task: "Siyahın d4’teki taşı damaya gidiyor. İkinci sıradan ayrılmadan karşısına geçin.",
      moral: "d3’e gelirse alırsınız. Yana kaçarsa siz de kayarsınız.",
    },
    pairs: {
      title: "Taşları çift yürütün",
      body: "Atlamak için konacak boş kare gerekir. Arkası dolu olan taşı önden dama bile alamaz. Arasında bir kare boşluk olan taşlar ise birlikte gider.",
      task: "Siyah tek hamlede d4 ile d2’yi almak istiyor. Aradaki boşluğu kapatın.",
      moral: "Taşın arkası doldu, tehdit kalmadı.",
    },
    shot: {
      title: "Bir verip iki almak",
      body: "Taş almak zorunlu olduğundan, taş verdiğinizde rakibin hamlesini siz seçmiş olursunuz. Rakip taşı, bir başkasıyla birlikte alabileceğiniz kareye çekin. Ustalar böyle açmazlarda taşlarının yarısını verip tahtayı süpürür.",
      task: "Bir taş verin, iki taş alın.",
      moral:
        "Siyahın başka hamlesi yoktu. Her hamleden önce iki taraf için de böyle bir oyun arayın.",
    },
    trade: {
      title: "Öndeyken taş değişin",
      body: "Bir taş fazlalık on altıya on beşken pek belli olmaz. Taşlar azalınca ise o fazla taşın damaya çıkmasını kimse önleyemez. Öndeyseniz bire bir değişin; yalnız son taşlarınıza kadar inmeyin.",
      task: "Bir taş öndesiniz. Siyahı değişmeye zorlayın.",
      moral: "Hâlâ bir taş öndesiniz, siyahın bekçileri ise azaldı.",
    },
    behind: {
      title: "Damayla arkadan saldırın",
      body: "Taşlar geriye doğru alamaz; arkalarına geçen dama güvendedir. İki taşı birden isteyeceğiniz, rakibin de ikisini birden kurtaramayacağı kareyi arayın.",
      task: "Damanızı e4’teki taşın hemen arkasına getirip iki taşı birden isteyin. Sonra birini alın.",
      moral: "Siyah ikisini birden kurtaramazdı.",
    },
    block: {
      title: "Rakibi kapatarak kazanın",
      body: "Oynayacak hamlesi kalmayan kaybeder. Taşlar yana da gidebildiği için bu seyrek görülür; ama kenardaki taşın yalnızca iki yolu vardır ve ikisi de kapatılabilir.",
      task: "Siyahı hamlesiz bırakın.",
      moral: "Siyah ne yürüyebiliyor ne de alabiliyor. Kazandınız.",
    },
  },
});
