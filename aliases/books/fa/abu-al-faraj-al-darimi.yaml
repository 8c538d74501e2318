- id: jami-al-jawami-wa-muda-al-badai
  name:
    ar: جامع الجوامع ومودع البدائع
    en: Jami al-Jawami wa-Muda al-Bada'i
    translit: Jāmiʻ al-jawāmiʻ wa-mūdaʻ al-badāʼiʻ
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/539
      for:
        - name
        - author
    - work: hadiyya
      at: 2/71
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-istidhkar-li-abi-al-faraj-al-darimi
  name:
    ar: الاستذكار لأبي الفرج الدارمي
    en: al-Istidhkar li-Abi al-Faraj al-Darimi
    translit: al-Istidhkār li-Abī al-Faraj al-Dārimī
  genres:
    - shafii-fiqh
  prominence: 2
  sources:
    - work: kashf
      at: 1/78
      for:
        - name
        - author
    - work: hadiyya
      at: 2/70
      for:
        - name
        - author
  review:
    status: model-labelled
