- id: al-sahih-min-al-akhbar-al-mujtama-ala-sihhatihi
  name:
    ar: الصحيح من الأخبار المجتمع على صحته
    en: al-Sahih min al-Akhbar al-Mujtama ala Sihhatihi
  genres:
    - hadith-collections
  prominence: 1
  editions:
    - shamela: 95
      publisher: دار عطاءات العلم
  sources:
    - work: shamela
      at: "95"
      for:
        - name
        - author
  review:
    status: model-labelled
