- id: al-muaradat-al-fikriyya-al-muasira-li-ahadith-al-sahihayn
  name:
    ar: المعارضات الفكرية المعاصرة لأحاديث الصحيحين
    en: al-Mu'aradat al-Fikriyya al-Mu'asira li-Ahadith al-Sahihayn
  genres:
    - sects
  prominence: 1
  editions:
    - shamela: 224
      publisher: مركز تكوين للدراسات والأبحاث
      year: 1441/2020
      volumes: 3
  review:
    status: model-labelled
