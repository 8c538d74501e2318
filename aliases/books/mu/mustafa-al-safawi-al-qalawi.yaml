- id: ithaf-al-nazirin
  name:
    ar: إتحاف الناظرين في مدائح سيد المرسلين
    en: Ithaf al-Nazirin fi Mada'ih Sayyid al-Mursalin
    translit: Itḥāf al-nāẓirīn fī madāʼiḥ sayyid al-mursalīn
  genres:
    - poetry
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/455
      for:
        - name
        - author
    - work: idah
      at: 1/21
      for:
        - name
        - author
    - work: kahhala
      at: 12/285
      for:
        - author
      says:
        name: اتحاف الناظرين في مدح سيد المرسلين
  review:
    status: model-labelled

- id: mashahid-al-safa
  name:
    ar: مشاهد الصفا في المدفونين بمصر من آل المصطفى
    en: Mashahid al-Safa fi al-Madfunin bi-Misr min Al al-Mustafa
  genres:
    - biography
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/455
      for:
        - name
        - author
    - work: idah
      at: 2/485
      for:
        - name
        - author
  review:
    status: model-labelled
