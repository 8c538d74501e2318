- id: al-fawaid-li-abi-zakariyya-al-muzakki
  name:
    ar: الفوائد لأبي زكريا المزكي
    en: al-Fawa'id li-Abi Zakariyya al-Muzakki
    translit: al-Fawāʼid li-Abī Zakarīyā al-Muzakkī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0414AbuZakariyaMuzakki.Fawaid
  sources:
    - work: openiti
      at: 0414AbuZakariyaMuzakki.Fawaid
      for:
        - name
        - author
  review:
    status: model-labelled
