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

- id: anwar-al-athar-fi-fadl-al-nabi-al-mukhtar
  name:
    ar: أنوار الآثار في فضل النبي المختار
    en: Anwar al-Athar fi Fadl al-Nabi al-Mukhtar
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/85
      for:
        - name
        - author
    - work: kashf
      at: 1/186
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-manzum-fima-yuzil-al-ghumum-wa-l-humum
  name:
    ar: الدر المنظوم فيما يزيل الغموم والهموم
    en: al-Durr al-Manzum fima Yuzil al-Ghumum wa-l-Humum
  genres:
    - piety
  prominence: 1
  sources:
    - work: kahhala
      at: 2/181
      for:
        - author
    - work: hadiyya
      at: 1/85
      for:
        - author
      says:
        name: الدر المنظوم فيما يزيل الهموم والغموم
    - work: idah
      at: 1/452
      for:
        - name
        - author
  review:
    status: model-labelled

- id: sirr-al-ulum-wa-l-maani-al-mustawdaa
  name:
    ar: سر العلوم والمعاني المستودعة في السبع المثاني
    en: Sirr al-Ulum wa-l-Ma'ani al-Mustawda'a fi al-Sab al-Mathani
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/85
      for:
        - author
      says:
        name: سر العلوم والمعاني في السبع المثاني
    - work: kashf
      at: 2/988
      for:
        - name
        - author
  review:
    status: model-labelled

- id: shifa-al-zaman-fi-fadl-al-quran
  name:
    ar: شفاء الظمآن في فضل القرآن
    en: Shifa al-Zam'an fi Fadl al-Qur'an
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 2/181
      for:
        - name
        - author
    - work: hadiyya
      at: 1/85
      for:
        - name
        - author
  review:
    status: model-labelled
