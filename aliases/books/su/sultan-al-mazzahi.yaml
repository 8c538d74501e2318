- id: al-jawhar-al-masun-sultan-al-mazzahi
  name:
    ar: الجوهر المصون لسلطان المزاحي
    en: al-Jawhar al-Masun li-Sultan al-Mazzahi
  genres:
    - recitation
  prominence: 1
  sources:
    - work: kahhala
      at: 4/238
      for:
        - name
        - author
  review:
    status: model-labelled
