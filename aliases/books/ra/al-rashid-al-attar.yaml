- id: al-ruwat-an-malik
  name:
    ar: الرواة عن مالك
    en: al-Ruwat an Malik
  genres:
    - biography
  prominence: 1
  aliases:
    full-title:
      - مجرد أسماء الرواة عن مالك
  editions:
    - shamela: 1483
      publisher: مكتبة الغرباء الأثرية
  ids:
    openiti: 0662RashidCattar.MujradAsma
  review:
    status: model-labelled

- id: ghurar-al-fawaid-al-majmua
  name:
    ar: غرر الفوائد المجموعة
    en: Ghurar al-Fawa'id al-Majmu'a
  genres:
    - hadith-defects
  prominence: 2
  aliases:
    full-title:
      - غرر الفوائد المجموعة في بيان ما وقع في صحيح مسلم من الأحاديث المقطوعة
  editions:
    - shamela: 2749
      editor: محمد خرشافي
      publisher: مكتبة العلوم والحكم
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0662RashidCattar.GhurarFawaid
  review:
    status: model-labelled

- id: nuzhat-al-nazir-fi-dhikr-man-haddatha-an-al-baghawi
  name:
    ar: نزهة الناظر في ذكر من حدث عن البغوي
    en: Nuzhat al-Nazir fi Dhikr Man Haddatha an al-Baghawi
  genres:
    - biography
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 26428
      editor: مشعل بن باني الجبرين المطيري
      publisher: دار ابن حزم
  ids:
    openiti: 0662RashidCattar.NuzhatNazir
  review:
    status: model-labelled
