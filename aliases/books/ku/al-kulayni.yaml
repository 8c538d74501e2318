- id: al-kafi-al-kulayni
  name:
    ar: الكافي
    en: al-Kafi
    translit: al-Kāfī
  genres:
    - hadith-collections
    - jafari-fiqh
  prominence: 4
  primary_hadith: true
  aliases:
    popular-name:
      - أصول الكافي
      - فروع الكافي
      - الأصول من الكافي
    english-gloss:
      - The Sufficient Book
      - What Is Sufficient in the Knowledge of Religion
  editions:
    - editor: علي أكبر الغفاري
      publisher: دار الكتب الإسلامية
      place: طهران
      volumes: 8
  sources:
    - work: kahhala
      at: 12/116
      for:
        - name
        - author
  review:
    status: model-labelled

- id: kitab-al-rijal-li-al-kulayni
  name:
    ar: كتاب الرجال للكليني
    en: Kitab al-Rijal li-l-Kulayni
    translit: Kitāb al-Rijāl lil-Kulaynī
  genres:
    - hadith-sciences
  prominence: 2
  sources:
    - work: tdv
      at: kuleyni
      for:
        - name
        - author
  review:
    status: model-labelled
