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
      editor: أبو محمد سالم بن أحمد بن عبد الهادي السلفي
      publisher: مكتبة الغرباء الأثرية
      year: 1418/1997
  ids:
    openiti: 0662RashidCattar.MujradAsma
  sources:
    - work: shamela
      at: "1483"
      for:
        - author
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
      place: المدينة المنورة
      year: 1417
  relations:
    study-of:
      - sahih-muslim
  ids:
    openiti: 0662RashidCattar.GhurarFawaid
  sources:
    - work: hadiyya
      at: 2/524
      for:
        - name
        - author
    - work: kahhala
      at: 13/213
      for:
        - name
        - author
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
      year: 1423/2002
  ids:
    openiti: 0662RashidCattar.NuzhatNazir
  sources:
    - work: openiti
      at: 0662RashidCattar.NuzhatNazir
      for:
        - author
    - work: shamela
      at: "26428"
      for:
        - author
  review:
    status: model-labelled

- id: tuhfat-al-mustazid
  name:
    ar: تحفة المستزيد في الأحاديث الثمانية الأسانيد
    en: Tuhfat al-Mustazid fi al-Ahadith al-Thumaniyyat al-Asanid
    translit: Tuḥfat al-mustazīd fī al-aḥādīth al-thumānīyat al-asānīd
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 1/374
      for:
        - name
        - author
    - work: kahhala
      at: 13/213
      for:
        - name
        - author
    - work: tdv
      at: resid-el-attar
      for:
        - name
        - author
  review:
    status: model-labelled
