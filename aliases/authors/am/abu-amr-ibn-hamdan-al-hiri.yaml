id: abu-amr-ibn-hamdan-al-hiri
name:
  ar: أبو عمرو ابن حمدان الحيري
  en: Abu Amr Ibn Hamdan al-Hiri
  translit: Abū ʻAmr Ibn Ḥamdān al-Ḥīrī
died: 376
prominence: 1
fields:
  - traditionist
regions:
  - khurasan
aliases:
  full:
    - محمد بن أحمد بن حمدان
ids:
  openiti: 0376AbuCamrHiri
sources:
  - work: openiti
    at: 0376AbuCamrHiri
    for:
      - name
      - died
review:
  status: model-labelled
