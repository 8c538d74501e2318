- id: al-wusul-ila-al-usul
  name:
    ar: الوصول إلى الأصول
    en: al-Wusul ila al-Usul
    translit: al-Wuṣūl ilá al-uṣūl
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 2/2014
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kahhala
      at: 2/22
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-awsat-fi-usul-al-fiqh
  name:
    ar: الأوسط في أصول الفقه
    en: al-Awsat fi Usul al-Fiqh
    translit: al-Awsaṭ fī uṣūl al-fiqh
  genres:
    - usul-al-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/201
      for:
        - name
        - author
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-wajiz-fi-al-usul-abu-al-fath-ibn-barhan
  name:
    ar: الوجيز في الأصول لأبي الفتح ابن برهان
    en: al-Wajiz fi al-Usul li-Abi al-Fath Ibn Barhan
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/82
      for:
        - name
        - author
    - work: kashf
      at: 2/2001
      for:
        - name
        - author
  review:
    status: model-labelled
