- id: tahsil-al-intifa-wa-ghayat-al-irtifa
  name:
    ar: تحصيل الانتفاع وغاية الارتفاع في وضع المقاييس ووضع الأرباع
    en: Tahsil al-Intifa wa-Ghayat al-Irtifa fi Wad al-Maqayis wa-Wad al-Arba
  genres:
    - exact-sciences
  prominence: 1
  sources:
    - work: kahhala
      at: 5/148
      for:
        - name
        - author
    - work: hadiyya
      at: 1/548
      for:
        - author
      says:
        name: تحصيل الانتفاع وغاية الارتفاع في وضع الأرباع
    - work: idah
      at: 1/235
      for:
        - name
        - author
  review:
    status: model-labelled
