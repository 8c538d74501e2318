id: jamal-hamdan
name:
  ar: جمال حمدان
  en: Jamal Hamdan
  translit: Jamāl Ḥamdān
died: 1413
prominence: 3
regions:
  - egypt
review:
  status: model-labelled
