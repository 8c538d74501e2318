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
