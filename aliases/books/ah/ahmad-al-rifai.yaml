- id: al-burhan-al-muayyad
  name:
    ar: البرهان المؤيد
    en: al-Burhan al-Mu'ayyad
  genres:
    - sufism
  prominence: 2
  review:
    status: model-labelled

- id: al-nizam-al-khass
  name:
    ar: النظام الخاص لأهل الاختصاص
    en: al-Nizam al-Khass li-Ahl al-Ikhtisas
    translit: al-Niẓām al-khāṣṣ li-ahl al-ikhtiṣāṣ
  genres:
    - sufism
  prominence: 2
  sources:
    - work: kahhala
      at: 2/25
      for:
        - name
        - author
    - work: tdv
      at: ahmed-er-rifai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-hikam-al-rifaiyya
  name:
    ar: الحكم الرفاعية
    en: al-Hikam al-Rifa'iyya
    translit: al-Ḥikam al-Rifāʻīyah
  genres:
    - sufism
  prominence: 2
  sources:
    - work: tdv
      at: ahmed-er-rifai
      for:
        - name
        - author
  review:
    status: model-labelled

- id: halat-ahl-al-haqiqa-maa-allah
  name:
    ar: حالة أهل الحقيقة مع الله
    en: Halat Ahl al-Haqiqa ma'a Allah
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 2/25
      for:
        - author
      says:
        name: الطريق إلى الله وحالة أهل الحقيقة مع الله
  review:
    status: model-labelled

- id: hizb-al-faraj-ahmad-al-rifai
  name:
    ar: حزب الفرج لأحمد الرفاعي
    en: Hizb al-Faraj li-Ahmad al-Rifa'i
  genres:
    - piety
  prominence: 1
  ids:
    openiti: 0578AhmadRifaci.HizbFaraj
  sources:
    - work: openiti
      at: 0578AhmadRifaci.HizbFaraj
      for:
        - name
        - author
  review:
    status: model-labelled
