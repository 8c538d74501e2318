- id: tuhfat-al-talibin-fi-tajwid-kitab-rabb-al-alamin
  name:
    ar: تحفة الطالبين في تجويد كتاب رب العالمين
    en: Tuhfat al-Talibin fi Tajwid Kitab Rabb al-Alamin
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
    - work: hadiyya
      at: 2/476
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-durar-al-munazzama-al-bahiyya
  name:
    ar: الدرر المنظمة البهية في حل ألفاظ المقدمة الجزرية
    en: al-Durar al-Munazzama al-Bahiyya fi Hall Alfaz al-Muqaddima al-Jazariyya
  genres:
    - recitation
  prominence: 1
  relations:
    commentary-on:
      - al-muqaddima-al-jazariyya
  sources:
    - work: kahhala
      at: 13/18
      for:
        - name
        - author
  review:
    status: model-labelled
