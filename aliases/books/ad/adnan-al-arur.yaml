- id: ahkam-ruyat-al-hilal
  name:
    ar: أحكام رؤية الهلال
    en: Ahkam Ru'yat al-Hilal
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147089
  review:
    status: model-labelled

- id: al-tih-wa-al-makhraj
  name:
    ar: التيه والمخرج
    en: al-Tih wa-l-Makhraj
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147090
      publisher: مؤسسة قرطبة
      place: الجيزة
      year: 1416/1995
  review:
    status: model-labelled

- id: al-rudud-al-mufhima-ala-munkiri-al-sunna
  name:
    ar: الردود المفحمة على منكري السنة المطهرة
    en: al-Rudud al-Mufhima ala Munkiri al-Sunna
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 147091
  review:
    status: model-labelled

- id: al-sabil-ila-manhaj-ahl-al-sunna-wa-al-jamaa
  name:
    ar: السبيل إلى منهج أهل السنة والجماعة
    en: al-Sabil ila Manhaj Ahl al-Sunna wa-l-Jama'a
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147594
      publisher: دار الراية
      year: 1410
  review:
    status: model-labelled

- id: al-fajr-fajran
  name:
    ar: الفجر فجران
    en: al-Fajr Fajran
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147093
  review:
    status: model-labelled

- id: al-qunut-adnan-al-arur
  name:
    ar: القنوت
    en: al-Qunut
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147094
  review:
    status: model-labelled

- id: thalath-salawat-azima-mahjura
  name:
    ar: ثلاث صلوات عظيمة مهجورة فأحيها يا عبد الله
    en: Thalath Salawat Azima Mahjura
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147912
      publisher: دار الراية
      year: 1412/1991
  review:
    status: model-labelled

- id: hukm-al-ihram-min-judda
  name:
    ar: حكم الإحرام من جدة
    en: Hukm al-Ihram min Judda
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147095
  review:
    status: model-labelled

- id: diwan-al-sunna
  name:
    ar: "ديوان السنة: قسم الطهارة"
    en: Diwan al-Sunna
  genres:
    - takhrij
  prominence: 1
  editions:
    - shamela: 16
  review:
    status: model-labelled

- id: sira-al-fikr-wa-al-ittiba
  name:
    ar: صراع الفكر والاتباع
    en: Sira al-Fikr wa-l-Ittiba
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147096
      publisher: مؤسسة قرطبة
      place: الجيزة
      year: 1416/1995
  review:
    status: model-labelled

- id: sifat-al-taifa-al-mansura
  name:
    ar: صفات الطائفة المنصورة ومفاهيمها
    en: Sifat al-Ta'ifa al-Mansura
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147097
      publisher: مؤسسة قرطبة
      place: الجيزة
      year: 1416/1995
  review:
    status: model-labelled

- id: masalat-taqdim-waqt-adhan-al-fajr
  name:
    ar: مسألة تقديم وقت أذان الفجر، وتأخير توقيت العشاء
    en: Mas'alat Taqdim Waqt Adhan al-Fajr
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 147098
  review:
    status: model-labelled

- id: manhaj-al-itidal
  name:
    ar: منهج الاعتدال
    en: Manhaj al-I'tidal
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147099
      publisher: دار التابعين
      place: الرياض
      year: 2002 CE
  review:
    status: model-labelled

- id: manhaj-al-dawa-fi-daw-al-waqi-al-muasir
  name:
    ar: منهج الدعوة في ضوء الواقع المعاصر
    en: Manhaj al-Da'wa fi Daw al-Waqi al-Mu'asir
  genres:
    - general
  prominence: 1
  editions:
    - shamela: 147603
      publisher: جائزة نايف بن عبد العزيز آل سعود العالمية للسنة النبوية والدراسات الإسلامية المعاصرة
      year: 1426/2005
  review:
    status: model-labelled
