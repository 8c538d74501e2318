- id: athar-amal-al-mara-fi-al-nafaqa-al-zawjiyya
  name:
    ar: أثر عمل المرأة في النفقة الزوجية
    en: Athar Amal al-Mar'a fi al-Nafaqa al-Zawjiyya
  genres:
    - fiqh-topics
  prominence: 1
  editions:
    - shamela: 14298
      publisher: جامعة الإمام محمد بن سعود الإسلامية
      year: 1432/2011
  review:
    status: model-labelled

- id: tajrid-ahadith-umdat-al-fiqh
  name:
    ar: تجريد أحاديث عمدة الفقه
    en: Tajrid Ahadith Umdat al-Fiqh
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 21
      editor: عبد السلام بن محمد الشويعر
      publisher: دار ركائز
      year: 1439/2018
  relations:
    selection-from:
      - umdat-al-fiqh
  review:
    status: model-labelled
