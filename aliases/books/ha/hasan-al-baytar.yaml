- id: irshad-al-ibad-fi-fadl-al-jihad
  name:
    ar: إرشاد العباد في فضل الجهاد
    en: Irshad al-Ibad fi Fadl al-Jihad
  genres:
    - general-fiqh
  prominence: 1
  editions:
    - shamela: 17796
  ids:
    openiti: 1272HasanBaytar.IrshadCibad
  review:
    status: model-labelled
