- id: al-tayyiba-al-raiha
  name:
    ar: الطيبة الرائحة في تفسير الفاتحة
    en: al-Tayyiba al-Ra'iha fi Tafsir al-Fatiha
    translit: al-Ṭayyibah al-rāʼiḥah fī tafsīr al-Fātiḥah
  genres:
    - tafsir
  prominence: 1
  sources:
    - work: hadiyya
      at: 1/732
      for:
        - name
        - author
    - work: idah
      at: 2/89
      for:
        - author
      says:
        name: طيبة الرائحة في تفسير سورة الفاتحة
    - work: kahhala
      at: 7/200
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durr-al-muntakhab-li-ibn-khatib-al-nasiriyya
  name:
    ar: الدر المنتخب لابن خطيب الناصرية
    en: al-Durr al-Muntakhab li-Ibn Khatib al-Nasiriyya
    translit: al-Durr al-muntakhab li-Ibn Khaṭīb al-Nāṣirīyah
  genres:
    - biography
    - history
  prominence: 1
  relations:
    continuation-of:
      - bughyat-al-talab
  ids:
    openiti: 0843IbnKhatibNasiriyya.DurrMuntakhab
  sources:
    - work: openiti
      at: 0843IbnKhatibNasiriyya.DurrMuntakhab
      for:
        - name
        - author
  review:
    status: model-labelled
