id: jamal-al-din-al-aqsarai
name:
  ar: جمال الدين الأقسرائي
  en: Jamal al-Din al-Aqsara'i
  translit: Jamāl al-Dīn al-Aqsarāʼī
died: 8th century
prominence: 2
fields:
  - physician
  - rhetorician
regions:
  - anatolia
aliases:
  full:
    - محمد بن محمد بن محمد
  regional:
    - Cemâleddin Aksarâyî
ids:
  tdv: cemaleddin-aksarayi
sources:
  - work: kahhala
    at: 11/192
    for:
      - name
    says:
      died: 771
  - work: kahhala
    at: 12/5
    for:
      - name
    says:
      died: 770
  - work: hadiyya
    at: 2/165
    for:
      - name
    says:
      died: 771
  - work: fihrist
    at: person_305410978
    for:
      - name
  - work: tdv
    at: cemaleddin-aksarayi
    for:
      - name
review:
  status: model-labelled
