- id: tahwil-al-amr-ala-sharib-al-khamr
  name:
    ar: تهويل الأمر على شارب الخمر
    en: Tahwil al-Amr ala Sharib al-Khamr
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 8/214
      for:
        - name
        - author
    - work: hadiyya
      at: 2/315
      for:
        - name
        - author
    - work: idah
      at: 1/342
      for:
        - name
        - author
  review:
    status: model-labelled
