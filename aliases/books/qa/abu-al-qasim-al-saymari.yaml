- id: al-idah-li-abi-al-qasim-al-saymari
  name:
    ar: الإيضاح لأبي القاسم الصيمري
    en: al-Idah li-Abi al-Qasim al-Saymari
    translit: al-Īḍāḥ li-Abī al-Qāsim al-Ṣaymarī
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
    - work: kahhala
      at: 6/207
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-kifaya-abu-al-qasim-al-saymari
  name:
    ar: الكفاية لأبي القاسم الصيمري
    en: al-Kifaya li-Abi al-Qasim al-Saymari
  genres:
    - shafii-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
    - work: kashf
      at: 2/1499
      for:
        - name
        - author
  review:
    status: model-labelled

- id: adab-al-mufti-wa-l-mustafti-abu-al-qasim-al-saymari
  name:
    ar: أدب المفتي والمستفتي لأبي القاسم الصيمري
    en: Adab al-Mufti wa-l-Mustafti li-Abi al-Qasim al-Saymari
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 6/207
      for:
        - author
    - work: hadiyya
      at: 1/633
      for:
        - name
        - author
  review:
    status: model-labelled
