- id: al-bustan-fi-al-nawadir-wa-al-gharaib
  name:
    ar: البستان في النوادر والغرائب
    en: al-Bustan fi al-Nawadir wa-l-Ghara'ib
    translit: al-Bustān fī al-nawādir wa-al-gharāʼib
  genres:
    - general
  prominence: 2
  sources:
    - work: kashf
      at: 1/244
      for:
        - name
        - author
    - work: hadiyya
      at: 1/71
      for:
        - name
        - author
    - work: kahhala
      at: 2/65
      for:
        - author
  review:
    status: model-labelled

- id: al-taliqa-al-kubra-abu-hamid-al-isfarayini
  name:
    ar: التعليقة الكبرى لأبي حامد الإسفراييني
    en: al-Ta'liqa al-Kubra li-Abi Hamid al-Isfarayini
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: kashf
      at: 1/423
      for:
        - name
        - author
  review:
    status: model-labelled
