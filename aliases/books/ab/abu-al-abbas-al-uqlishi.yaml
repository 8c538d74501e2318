- id: al-najm-min-kalam-sayyid-al-arab-wa-al-ajam
  name:
    ar: النجم من كلام سيد العرب والعجم
    en: al-Najm min Kalam Sayyid al-Arab wa-l-Ajam
    translit: al-Najm min kalām Sayyid al-ʻArab wa-al-ʻAjam
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1930
      for:
        - name
        - author
    - work: hadiyya
      at: 1/85
      for:
        - name
        - author
    - work: kahhala
      at: 2/181
      for:
        - name
        - author
    - work: tdv
      at: uklisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kawkab-al-durri-al-mustakhraj
  name:
    ar: الكوكب الدري المستخرج من كلام النبي العربي
    en: al-Kawkab al-Durri al-Mustakhraj min Kalam al-Nabi al-Arabi
    translit: al-Kawkab al-durrī al-mustakhraj min kalām al-Nabī al-ʻArabī
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: kashf
      at: 2/1523
      for:
        - name
        - author
    - work: hadiyya
      at: 1/85
      for:
        - name
        - author
    - work: tdv
      at: uklisi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-ghurar-min-kalam-sayyid-al-bashar
  name:
    ar: الغرر من كلام سيد البشر
    en: al-Ghurar min Kalam Sayyid al-Bashar
    translit: al-Ghurar min kalām Sayyid al-bashar
  genres:
    - hadith-collections
  prominence: 2
  sources:
    - work: hadiyya
      at: 1/85
      for:
        - name
        - author
    - work: idah
      at: 2/316
      for:
        - name
        - author
    - work: tdv
      at: uklisi
      for:
        - name
        - author
  review:
    status: model-labelled
