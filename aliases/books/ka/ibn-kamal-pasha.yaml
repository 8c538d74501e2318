- id: tafsir-ibn-kamal-pasha
  name:
    ar: تفسير ابن كمال باشا
    en: Tafsir Ibn Kamal Pasha
  genres:
    - tafsir
  prominence: 2
  editions:
    - shamela: 9798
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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0940IbnKamalBasha.TalwinKhitab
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
      publisher: الجامعة الإسلامية بالمدينة المنورة
  ids:
    openiti: 0940IbnKamalBasha.RisalaFiTahqiqMacna
  review:
    status: model-labelled
