- id: ghayth-al-mawahib-al-aliyya
  name:
    ar: غيث المواهب العلية في شرح الحكم العطائية
    en: Ghayth al-Mawahib al-Aliyya
  genres:
    - sufism
  prominence: 3
  aliases:
    short-title:
      - غيث المواهب العلية
    popular-name:
      - شرح الحكم العطائية
      - شرح الحكم
  relations:
    commentary-on:
      - al-hikam-al-ataiyya
  review:
    status: model-labelled
