- id: adab-al-munazara-ahmad-ibn-abd-al-rida-al-basri
  name:
    ar: آداب المناظرة لأحمد بن عبد الرضا البصري
    en: Adab al-Munazara li-Ahmad ibn Abd al-Rida al-Basri
  genres:
    - logic
  prominence: 1
  sources:
    - work: kahhala
      at: 1/273
      for:
        - name
        - author
  review:
    status: model-labelled

- id: faiq-al-maqal-fi-al-hadith-wa-l-rijal
  name:
    ar: فائق المقال في الحديث والرجال
    en: Fa'iq al-Maqal fi al-Hadith wa-l-Rijal
  genres:
    - hadith-sciences
  prominence: 1
  ids:
    openiti: 1085IbnCabdRidaBasri.FaiqMaqal
  sources:
    - work: openiti
      at: 1085IbnCabdRidaBasri.FaiqMaqal
      for:
        - name
        - author
  review:
    status: model-labelled
