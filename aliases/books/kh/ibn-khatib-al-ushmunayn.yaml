- id: al-kalam-ala-hadith-al-mujami
  name:
    ar: الكلام على حديث المجامع
    en: al-Kalam ala Hadith al-Mujami
  genres:
    - hadith-commentary
  prominence: 1
  sources:
    - work: kahhala
      at: 5/242
      for:
        - name
        - author
  review:
    status: model-labelled
