- id: ibtihaj-al-nasikin-fi-tariq-al-muhaqqiqin
  name:
    ar: ابتهاج الناسكين في طريق المحققين
    en: Ibtihaj al-Nasikin fi Tariq al-Muhaqqiqin
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 1/60
      for:
        - name
        - author
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: idah
      at: 1/10
      for:
        - name
        - author
  review:
    status: model-labelled

- id: umdat-al-talibin-ila-marifat-arkan-al-din
  name:
    ar: عمدة الطالبين إلى معرفة أركان الدين
    en: Umdat al-Talibin ila Ma'rifat Arkan al-Din
  genres:
    - fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 1/60
      for:
        - name
        - author
    - work: hadiyya
      at: 1/23
      for:
        - name
        - author
    - work: idah
      at: 2/122
      for:
        - name
        - author
  review:
    status: model-labelled
