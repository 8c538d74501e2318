- id: idah-sabil-al-wusul
  name:
    ar: إيضاح سبيل الوصول إلى معنى ذوي العقول في معرفة قواعد الأصول
    en: Idah Sabil al-Wusul ila Ma'na Dhawi al-Uqul fi Ma'rifat Qawa'id al-Usul
  genres:
    - usul-al-fiqh
  prominence: 1
  sources:
    - work: kahhala
      at: 7/111
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled

- id: manhaj-al-kamal-fima-jaa
  name:
    ar: منهج الكمال فيما جاء في الحديث من كلام ذي الجلال
    en: Manhaj al-Kamal fima Ja'a fi al-Hadith min Kalam Dhi al-Jalal
  genres:
    - hadith-collections
  prominence: 1
  sources:
    - work: kahhala
      at: 7/111
      for:
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled

- id: al-tafsil-li-asbab-al-tanzil
  name:
    ar: التفصيل لأسباب التنزيل
    en: al-Tafsil li-Asbab al-Tanzil
  genres:
    - quranic-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 7/111
      for:
        - name
        - author
    - work: hadiyya
      at: 1/760
      for:
        - name
        - author
  review:
    status: model-labelled
