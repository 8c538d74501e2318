- id: al-waqf-wa-al-ibtida-fi-kitab-allah
  name:
    ar: الوقف والابتداء في كتاب الله
    en: al-Waqf wa-l-Ibtida fi Kitab Allah
  genres:
    - recitation
  prominence: 1
  editions:
    - shamela: 17843
      editor: أبو بشر محمد خليل الزروق
      publisher: مركز جمعة الماجد للثقافة والتراث
      place: دبي
      year: 1423/2002
  ids:
    openiti: 0231IbnSacdanDarir.WaqfWaIbtida
  sources:
    - work: openiti
      at: 0231IbnSacdanDarir.WaqfWaIbtida
      for:
        - author
    - work: shamela
      at: "17843"
      for:
        - name
        - author
  review:
    status: model-labelled
