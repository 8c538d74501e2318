- id: taqwim-al-adilla
  name:
    ar: تقويم الأدلة في أصول الفقه
    en: Taqwim al-Adilla
    translit: Taqwīm al-adillah fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 3
  aliases:
    short-title:
      - تقويم الأدلة
  editions:
    - shamela: 13782
      editor: خليل محيي الدين الميس
      publisher: دار الكتب العلمية
      place: بيروت
      year: 1421/2001
  ids:
    openiti: 0430AbuZaydDabusi.Taqwim
  sources:
    - work: kashf
      at: 1/467
      for:
        - name
        - author
    - work: kahhala
      at: 6/96
      for:
        - author
  review:
    status: model-labelled

- id: tasis-al-nazar
  name:
    ar: تأسيس النظر
    en: Ta'sis al-Nazar
  genres:
    - legal-maxims
  prominence: 2
  sources:
    - work: kashf
      at: 1/334
      for:
        - name
        - author
    - work: kahhala
      at: 6/96
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-amad-al-aqsa-li-al-dabusi
  name:
    ar: الأمد الأقصى للدبوسي
    en: al-Amad al-Aqsa li-l-Dabusi
    translit: al-Amad al-aqṣá lil-Dabūsī
  genres:
    - piety
  prominence: 2
  sources:
    - work: kashf
      at: 1/168
      for:
        - name
        - author
    - work: kahhala
      at: 6/96
      for:
        - name
        - author
    - work: tdv
      at: debusi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-asrar-fi-al-usul-wa-al-furu
  name:
    ar: الأسرار في الأصول والفروع
    en: al-Asrar fi al-Usul wa-l-Furu
    translit: al-Asrār fī al-uṣūl wa-al-furūʻ
  genres:
    - hanafi-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/84
      for:
        - name
        - author
    - work: kahhala
      at: 6/96
      for:
        - author
  review:
    status: model-labelled

- id: al-anwar-fi-al-usul-abu-zayd-al-dabusi
  name:
    ar: الأنوار في الأصول لأبي زيد الدبوسي
    en: al-Anwar fi al-Usul li-Abi Zayd al-Dabusi
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/96
      for:
        - name
        - author
    - work: kashf
      at: 1/196
      for:
        - name
        - author
  review:
    status: model-labelled
