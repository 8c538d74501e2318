- id: al-mustakhraj-ala-sahih-muslim-li-abi-al-walid-al-naysaburi
  name:
    ar: المستخرج على صحيح مسلم لأبي الوليد النيسابوري
    en: al-Mustakhraj ala Sahih Muslim li-Abi al-Walid al-Naysaburi
    translit: al-Mustakhraj ʻalá Ṣaḥīḥ Muslim li-Abī al-Walīd al-Naysābūrī
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 3/192
      for:
        - name
        - author
  review:
    status: model-labelled
