- id: tafjir-al-tasnim
  name:
    ar: تفجير التسنيم في قلب سليم
    en: Tafjir al-Tasnim fi Qalb Salim
    translit: Tafjīr al-tasnīm fī qalb salīm
  genres:
    - piety
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 9/307
      for:
        - name
        - author
    - work: tdv
      at: rahmi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: dawhat-al-anadil
  name:
    ar: دوحة العنادل على تحفة العوامل
    en: Dawhat al-Anadil ala Tuhfat al-Awamil
    translit: Dawḥat al-ʻanādil ʻalá Tuḥfat al-ʻawāmil
  genres:
    - grammar
  prominence: 1
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 9/307
      for:
        - name
        - author
    - work: tdv
      at: rahmi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-iqd-al-nami
  name:
    ar: العقد النامي على الجامي
    en: al-Iqd al-Nami ala al-Jami
    translit: al-ʻIqd al-nāmī ʻalá al-Jāmī
  genres:
    - grammar
  prominence: 1
  relations:
    gloss-on:
      - al-fawaid-al-diyaiyya
  sources:
    - work: hadiyya
      at: 2/400
      for:
        - name
        - author
    - work: kahhala
      at: 9/307
      for:
        - name
        - author
    - work: tdv
      at: rahmi-efendi
      for:
        - name
        - author
  review:
    status: model-labelled
