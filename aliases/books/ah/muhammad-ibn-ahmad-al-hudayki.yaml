- id: tabaqat-al-hudayki
  name:
    ar: طبقات الحضيكي
    en: Tabaqat al-Hudayki
    translit: Ṭabaqāt al-Ḥuḍaykī
  genres:
    - biography
  prominence: 2
  sources:
    - work: tdv
      at: hudayki
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-rihla-al-hijaziyya-li-al-hudayki
  name:
    ar: الرحلة الحجازية للحضيكي
    en: al-Rihla al-Hijaziyya li-l-Hudayki
    translit: al-Riḥlah al-Ḥijāzīyah lil-Ḥuḍaykī
  genres:
    - geography
  prominence: 2
  sources:
    - work: tdv
      at: hudayki
      for:
        - name
        - author
  review:
    status: model-labelled
