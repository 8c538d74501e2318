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
      editor: عائشة عبد الرحمن
      publisher: دار المعارف
  relations:
    commentary-on:
      - muqaddimat-ibn-al-salah
  ids:
    openiti: 0805SirajDinBulqini.MahasinIstilah
  sources:
    - work: kashf
      at: 2/1608
      for:
        - name
        - author
    - work: hadiyya
      at: 1/792
      for:
        - name
        - author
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
      editor: أبو يعقوب نشأت بن كمال المصري
      publisher: دار القبلتين
      place: الرياض
      year: 1433/2012
      volumes: 4
  ids:
    openiti: 0805SirajDinBulqini.TadribFiFiqhShafici
  sources:
    - work: kashf
      at: 1/382
      for:
        - author
    - work: hadiyya
      at: 1/792
      for:
        - author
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
      publisher: وزارة الأوقاف والشؤون الإسلامية
      year: 1434/2013
  relations:
    gloss-on:
      - qawaid-al-ahkam-fi-masalih-al-anam
  ids:
    openiti: 0805SirajDinBulqini.Fawaid
  sources:
    - work: hadiyya
      at: 1/792
      for:
        - author
  review:
    status: model-labelled
