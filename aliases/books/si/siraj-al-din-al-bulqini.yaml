- id: mahasin-al-istilah
  name:
    ar: محاسن الاصطلاح
    en: Mahasin al-Istilah
  genres:
    - hadith-sciences
  prominence: 2
  aliases:
    popular-name:
      - مقدمة ابن الصلاح ومحاسن الاصطلاح
  editions:
    - shamela: 29878
      publisher: دار المعارف
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0805SirajDinBulqini.MahasinIstilah
  review:
    status: model-labelled

- id: al-tadrib-fi-al-fiqh-al-shafii
  name:
    ar: التدريب في الفقه الشافعي
    en: al-Tadrib fi al-Fiqh al-Shafi'i
  genres:
    - shafii-fiqh
  prominence: 2
  editions:
    - shamela: 19230
  ids:
    openiti: 0805SirajDinBulqini.TadribFiFiqhShafici
  review:
    status: model-labelled

- id: al-fawaid-al-jisam
  name:
    ar: الفوائد الجسام على قواعد ابن عبد السلام
    en: al-Fawa'id al-Jisam
  genres:
    - legal-maxims
  prominence: 1
  editions:
    - shamela: 17811
  relations:
    gloss-on:
      - qawaid-al-ahkam-fi-masalih-al-anam
  ids:
    openiti: 0805SirajDinBulqini.Fawaid
  review:
    status: model-labelled
