- id: tafsir-ibn-kamal-pasha
  name:
    ar: تفسير ابن كمال باشا
    en: Tafsir Ibn Kamal Pasha
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 9798
      editor: ماهر أديب حبوش
      publisher: مكتبة الإرشاد
      place: إسطنبول
      year: 1439/2018
      volumes: 9
  sources:
    - work: kashf
      at: 1/439
      for:
        - name
        - author
  review:
    status: model-labelled

- id: talwin-al-khitab
  name:
    ar: تلوين الخطاب
    en: Talwin al-Khitab
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 10096
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1421
  ids:
    openiti: 0940IbnKamalBasha.TalwinKhitab
  sources:
    - work: openiti
      at: 0940IbnKamalBasha.TalwinKhitab
      for:
        - author
    - work: shamela
      at: "10096"
      for:
        - name
        - author
  review:
    status: model-labelled

- id: risala-fi-tahqiq-mana-al-nazm-wa-al-siyagha
  name:
    ar: رسالة في تحقيق معنى النظم والصياغة
    en: Risala fi Tahqiq Ma'na al-Nazm wa-l-Siyagha
  genres:
    - rhetoric
  prominence: 1
  editions:
    - shamela: 9891
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1406
  ids:
    openiti: 0940IbnKamalBasha.RisalaFiTahqiqMacna
  sources:
    - work: openiti
      at: 0940IbnKamalBasha.RisalaFiTahqiqMacna
      for:
        - author
    - work: shamela
      at: "9891"
      for:
        - name
        - author
  review:
    status: model-labelled
