- id: al-sahih-ala-shart-muslim-li-abi-jafar-al-hiri
  name:
    ar: الصحيح على شرط مسلم لأبي جعفر الحيري
    en: al-Sahih ala Shart Muslim li-Abi Ja'far al-Hiri
    translit: al-Ṣaḥīḥ ʻalá sharṭ Muslim li-Abī Jaʻfar al-Ḥīrī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/57
      for:
        - author
  review:
    status: model-labelled
