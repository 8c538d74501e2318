- id: tahdhib-al-nazar-li-abi-sad-al-ismaili
  name:
    ar: تهذيب النظر لأبي سعد الإسماعيلي
    en: Tahdhib al-Nazar li-Abi Sa'd al-Isma'ili
    translit: Tahdhīb al-naẓar li-Abī Saʻd al-Ismāʻīlī
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 2/257
      for:
        - name
        - author
  review:
    status: model-labelled
