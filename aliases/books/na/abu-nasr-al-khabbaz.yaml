- id: al-mufid-fi-al-qiraat-al-ashr-abu-nasr-al-khabbaz
  name:
    ar: المفيد في القراءات العشر لأبي نصر الخباز
    en: al-Mufid fi al-Qira'at al-Ashr li-Abi Nasr al-Khabbaz
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 2/175
      for:
        - name
        - author
    - work: kashf
      at: 2/1778
      for:
        - name
        - author
  review:
    status: model-labelled
