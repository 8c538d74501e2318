- id: usul-al-futya-li-abi-bakr-al-qashani
  name:
    ar: أصول الفتيا لأبي بكر القاشاني
    en: Usul al-Futya li-Abi Bakr al-Qashani
    translit: Uṣūl al-futyā li-Abī Bakr al-Qāshānī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/20
      for:
        - name
        - author
    - work: kahhala
      at: 9/41
      for:
        - name
        - author
  review:
    status: model-labelled
