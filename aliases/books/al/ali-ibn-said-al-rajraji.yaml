- id: manahij-al-tahsil
  name:
    ar: مناهج التحصيل ونتائج لطائف التأويل في شرح المدونة وحل مشكلاتها
    en: Manahij al-Tahsil
  genres:
    - maliki-fiqh
  prominence: 2
  aliases:
    short-title:
      - مناهج التحصيل
  editions:
    - shamela: 123685
      editor: أبو الفضل الدمياطي وأحمد بن علي
      publisher: دار ابن حزم
      year: 1428/2007
      volumes: 10
  relations:
    commentary-on:
      - al-mudawwana
  ids:
    openiti: 0633IbnSacidRajraji.ManahijTahsil
  sources:
    - work: openiti
      at: 0633IbnSacidRajraji.ManahijTahsil
      for:
        - author
    - work: shamela
      at: "123685"
      for:
        - name
        - author
  review:
    status: model-labelled
