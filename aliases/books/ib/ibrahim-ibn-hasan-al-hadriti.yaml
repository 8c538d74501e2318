- id: athar-amal-al-qulub-ala-al-daiya-wa-al-dawa
  name:
    ar: أثر أعمال القلوب على الداعية والدعوة
    en: Athar A'mal al-Qulub ala al-Da'iya wa-l-Da'wa
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 978
  review:
    status: model-labelled

- id: athar-amal-al-qalb-ala-tilawat-al-quran
  name:
    ar: أثر عمل القلب على تلاوة القرآن وتدبره
    en: Athar Amal al-Qalb ala Tilawat al-Qur'an
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 864
  review:
    status: model-labelled

- id: athar-amal-al-qalb-ala-ibadat-al-hajj
  name:
    ar: أثر عمل القلب على عبادة الحج والعمرة
    en: Athar Amal al-Qalb ala Ibadat al-Hajj
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 890
  review:
    status: model-labelled

- id: athar-amal-al-qalb-ala-ibadat-al-dhikr
  name:
    ar: أثر عمل القلب على عبادة الذكر والدعاء
    en: Athar Amal al-Qalb ala Ibadat al-Dhikr
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 1277
      year: 1444
  review:
    status: model-labelled

- id: athar-amal-al-qalb-ala-ibadat-al-salat
  name:
    ar: أثر عمل القلب على عبادة الصلاة
    en: Athar Amal al-Qalb ala Ibadat al-Salat
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 863
      year: 1442/2021
  review:
    status: model-labelled

- id: athar-amal-al-qalb-ala-ibadat-al-sawm
  name:
    ar: أثر عمل القلب على عبادة الصوم
    en: Athar Amal al-Qalb ala Ibadat al-Sawm
  genres:
    - piety
  prominence: 1
  editions:
    - shamela: 823
  review:
    status: model-labelled
