- id: mujam-al-jarh-wa-al-tadil-li-rijal-al-sunan-al-kubra
  name:
    ar: معجم الجرح والتعديل لرجال السنن الكبرى
    en: Mu'jam al-Jarh wa-l-Ta'dil li-Rijal al-Sunan al-Kubra
  genres:
    - biography
  prominence: 1
  editions:
    - shamela: 11061
      publisher: دار الراية
      year: 1409/1989
  relations:
    study-of:
      - al-sunan-al-kubra-al-bayhaqi
  review:
    status: model-labelled

- id: mawarid-al-imam-al-bayhaqi
  name:
    ar: موارد الإمام البيهقي في كتابه السنن الكبرى
    en: Mawarid al-Imam al-Bayhaqi
  genres:
    - hadith-sciences
  prominence: 1
  editions:
    - shamela: 4776
      publisher: الجامعة الإسلامية
      place: المدينة المنورة
  relations:
    study-of:
      - al-sunan-al-kubra-al-bayhaqi
  review:
    status: model-labelled
