- id: manaqib-amir-al-muminin-ali-ibn-abi-talib-li
  name:
    ar: مناقب أمير المؤمنين علي بن أبي طالب لمحمد بن سليمان الكوفي
    en: Manaqib Amir al-Mu'minin Ali ibn Abi Talib li-Muhammad ibn Sulayman al-Kufi
    translit: Manāqib Amīr al-Muʼminīn ʻAlī ibn Abī Ṭālib li-Muḥammad ibn Sulaymān al-Kūfī
  genres:
    - biography
  prominence: 1
  ids:
    openiti: 0300IbnSulaymanKufi.ManaqibImam
  sources:
    - work: kahhala
      at: 10/54
      for:
        - name
        - author
    - work: openiti
      at: 0300IbnSulaymanKufi.ManaqibImam
      for:
        - name
        - author
  review:
    status: model-labelled
