- id: iqaz-al-wasnan-fi-tafdil-dimashq-ala-sair-al-buldan
  name:
    ar: إيقاظ الوسنان في تفضيل دمشق على سائر البلدان
    en: Iqaz al-Wasnan fi Tafdil Dimashq ala Sa'ir al-Buldan
    translit: Īqāẓ al-wasnān fī tafḍīl Dimashq ʻalá sāʼir al-buldān
  genres:
    - history
  prominence: 1
  sources:
    - work: kashf
      at: 1/215
      for:
        - author
      says:
        name: إيقاظ الوسنان في فضيلة الشام في تفضيل دمشق على سائر البلدان
    - work: hadiyya
      at: 2/493
      for:
        - name
        - author
    - work: kahhala
      at: 13/97
      for:
        - name
        - author
  review:
    status: model-labelled
