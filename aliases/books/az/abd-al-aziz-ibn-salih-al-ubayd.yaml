- id: taammulat-wa-ahkam-fi-qawlihi-taala-wa-la-tubashiruhunna
  name:
    ar: تأملات وأحكام في قوله تعالى ولا تباشروهن وأنتم عاكفون في المساجد
    en: Ta'ammulat wa-Ahkam fi Qawlihi Ta'ala wa-La Tubashiruhunna
  genres:
    - tafsir
  prominence: 1
  editions:
    - shamela: 10040
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
      year: 1425
  review:
    status: model-labelled
