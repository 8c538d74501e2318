- id: al-fawaid-li-ahmad-ibn-kamil-al-shajari
  name:
    ar: الفوائد لأحمد بن كامل الشجري
    en: al-Fawa'id li-Ahmad ibn Kamil al-Shajari
    translit: al-Fawāʼid li-Aḥmad ibn Kāmil al-Shajarī
  genres:
    - hadith-collections
  prominence: 1
  ids:
    openiti: 0350AhmadIbnKamilIbnKhalaf.Fawaid
  sources:
    - work: openiti
      at: 0350AhmadIbnKamilIbnKhalaf.Fawaid
      for:
        - name
        - author
  review:
    status: model-labelled
