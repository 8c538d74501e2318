- id: kashf-al-asrar-al-azaliyya-wa-tahqiq-dawair-al-anwar-al-abadiyya
  name:
    ar: كشف الأسرار الأزلية وتحقيق دوائر الأنوار الأبدية
    en: Kashf al-Asrar al-Azaliyya wa-Tahqiq Dawa'ir al-Anwar al-Abadiyya
  genres:
    - sufism
  prominence: 1
  sources:
    - work: kahhala
      at: 7/178
      for:
        - name
        - author
    - work: hadiyya
      at: 1/751
      for:
        - author
    - work: idah
      at: 2/354
      for:
        - name
        - author
  review:
    status: model-labelled
