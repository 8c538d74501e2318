id: amin-al-khuli
name:
  ar: أمين الخولي
  en: Amin al-Khuli
  translit: Amīn al-Khūlī
died: 1385
prominence: 2
fields:
  - litterateur
  - rhetorician
regions:
  - egypt
ids:
  openiti: 1385AminKhuli
sources:
  - work: openiti
    at: 1385AminKhuli
    for:
      - name
      - died
review:
  status: model-labelled
